/** How many random cases to try. `npm run test:quick` tries a fifth of them. */
export const runs = (usual) => (process.env.QUICK_SPECS ? Math.ceil(usual / 5) : usual);
