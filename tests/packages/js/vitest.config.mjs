export default { test: { include: ["*.vitest.mjs"], api: false, watch: false } };
