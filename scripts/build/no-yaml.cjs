function unused() {
  throw new Error('Each agent reads its header in its own way; gray-matter must not parse one.');
}

module.exports = { safeLoad: unused, safeDump: unused };
