const countsComputingTime = process.argv.includes('--cpu')

/** In seconds. With `--cpu`, for a busy machine, only the time that the process spends computing counts. */
export function clock(): number {
  if (!countsComputingTime) return performance.now() / 1000
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}
