// Each is loaded only when it is wanted, so that neither pays for the other's start-up.
const wantsServer =
  process.argv[2] === 'lsp' && !process.argv.some((argument) => argument === '--help' || argument === '-h');

if (wantsServer) void import('./lsp/server').then(({ startServer }) => startServer());
else void import('./cli/program').then(({ runCli }) => runCli(process.argv));
