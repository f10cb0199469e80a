/** `npm run test:quick` tries one in ten of the cases that a spec generates. */
export const STRIDE = process.env.QUICK_SPECS ? 10 : 1;

export const runs = (usual) => Math.ceil(usual / STRIDE);
