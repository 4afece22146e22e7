import { spawn, spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'
import { installDebianPackages } from './debian.js'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

export function ensureDisplayServer() {
  if (!hasDisplay() && spawnSync('Xvfb', ['-help']).error) installDebianPackages('a virtual display', ['xvfb'])
}

/**
 * Where there is no display, starts a virtual one for this process and its children.
 * @returns {Promise<() => void>} stops it
 */
export async function ensureDisplay() {
  if (hasDisplay()) return () => {}
  ensureDisplayServer()
  // With -displayfd the server picks a free number, so that runs never share a display.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '2560x1600x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const stop = () => void server.kill()
  process.once('exit', stop)
  let number
  for await (number of createInterface(server.stdout)) break
  if (!number) throw new Error('Xvfb did not start.')
  server.stdout.destroy()
  server.unref()
  process.env.DISPLAY = `:${number}`
  return stop
}
