# Made by scripts/generate from the public headers and the options.toml files. Do not edit.
