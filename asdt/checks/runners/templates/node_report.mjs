// A reporter for `node --test` that writes a line of JSON for each test. Node's own JUnit reporter
// leaves out each test's file.
export default async function* report(events) {
  const names = [];
  for await (const { type, data } of events) {
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const { error, type: kind } = data.details;
    if (kind === "suite" && (!error || error.failureType === "subtestsFailed")) continue;
    const cause = error?.cause ?? error;
    yield JSON.stringify({
      names: [...names.slice(0, data.nesting), data.name],
      file: data.file ?? "",
      status: data.skip || data.todo ? "skipped" : error ? "failed" : "passed",
      message: String(cause?.stack ?? cause ?? ""),
    }) + "\n";
  }
  yield '"end"\n';
}
