/** Runs `job` with the program believing that it is on another system. The disk stays Linux's. */
export async function onPlatform(platform, job) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  try {
    return await job();
  } finally {
    Object.defineProperty(process, 'platform', { value: real });
  }
}

export const onWindows = (job) => onPlatform('win32', job);

/** The same for another process, as a line of its code. */
export const AS_WINDOWS = "Object.defineProperty(process, 'platform', { value: 'win32' });";
