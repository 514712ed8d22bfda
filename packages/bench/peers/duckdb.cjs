// Opens DuckDB and runs one statement, as a script written against its Node API would.
const { DuckDBInstance } = require("@duckdb/node-api");

async function main(sql) {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  await (await instance.connect()).run(sql);
}

void main(process.argv[2]);
