// A reporter that writes each failure as one line to the file in FAILURES, for the summary of `npm test`.
import { writeFileSync } from 'node:fs';

const line = (where, { message }) => `${where}: ${String(message).split('\n')[0]}\n`;

function failuresIn(file) {
  const path = file.relativeModuleId;
  return [
    ...file.errors().map((error) => line(path, error)),
    ...[...file.children.allSuites()].flatMap((suite) =>
      suite.errors().map((error) => line(`${path}: ${suite.fullName}`, error)),
    ),
    ...[...file.children.allTests('failed')].map((test) => line(`${path}: ${test.fullName}`, test.result().errors[0])),
  ];
}

export default class {
  onTestRunEnd(files, unhandled) {
    const lines = [...files.flatMap(failuresIn), ...unhandled.map((error) => line('Outside any test', error))];
    writeFileSync(process.env.FAILURES, lines.join(''));
  }
}
