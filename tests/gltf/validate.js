// Usage: node validate.js FILE...   Prints a list with the validator's issues for each file.
const fs = require("fs");
const validator = require("gltf-validator");

const validate = (path) => validator.validateBytes(new Uint8Array(fs.readFileSync(path)), { maxIssues: 0 });

Promise.all(process.argv.slice(2).map(validate)).then((reports) =>
  console.log(JSON.stringify(reports.map((report) => report.issues.messages))),
);
