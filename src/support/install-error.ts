/** A fault of the installed program, and not of a project or a command. Its message has the remedy. */
export class InstallError extends Error {
  override readonly name = 'InstallError';
}

/** By its name, since an error from another thread has lost its class. */
export function isInstallError(error: unknown): error is InstallError {
  return (error as Error | undefined)?.name === 'InstallError';
}
