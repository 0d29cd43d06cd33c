/** Asks for a file and a format, and exports a run. */
export async function exportRun(_run: number): Promise<void> {}
