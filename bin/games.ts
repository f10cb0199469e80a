import { main } from '../lib/cli/main';

main(process.argv.slice(2));
