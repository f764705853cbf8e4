# Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
