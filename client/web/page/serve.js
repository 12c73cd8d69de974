// Usage: node serve.js SITE_FOLDER PORT
// Serves the built site to this machine only, until it is interrupted.

import { context } from "esbuild";

const [site, port] = process.argv.slice(2);
try {
    const server = await (await context({})).serve({ servedir: site, host: "127.0.0.1", port: Number(port) });
    console.log(`The game is at http://127.0.0.1:${server.port}/ until you press Ctrl+C.`);
} catch (error) {
    console.error(`run: cannot serve on port ${port} (${error.message}); BUCKSHOT_WEB_PORT chooses another`);
    process.exit(1);
}
for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => process.exit(0));
}
