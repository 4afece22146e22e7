import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { cachedFolder, ensureProgram, succeed } from './programs'
import { scratchFolder } from './scratch'

export const HOME = '/home/player'

/** The mounts are private, and end with the command. In a mere chroot, Chromium's usual sandbox could not start. */
const ENTER = `
  mount --bind "$0" "$0" && cd "$0"
  mount -t proc proc proc && mount -t tmpfs tmpfs dev/shm
  pivot_root . mnt && cd / && umount -l /mnt
  exec "$@"`

/** A new Debian 12 with only its essential packages, and one ordinary user. It shares the display of the tests. */
export async function bareDebian() {
  const pristine = await cachedFolder('debian-12', (folder) => {
    ensureProgram('debootstrap', ['debootstrap'])
    return succeed(['unshare', '--mount', 'debootstrap', '--variant=minbase', 'bookworm', folder])
  })
  const root = scratchFolder()
  await succeed(['cp', '-a', `${pristine}/.`, root])
  for (const file of ['/etc/resolv.conf', '/etc/hosts']) copyFileSync(file, join(root, file))

  const env = {
    PATH: '/usr/sbin:/usr/bin:/sbin:/bin',
    DISPLAY: process.env.DISPLAY,
    DEBIAN_FRONTEND: 'noninteractive',
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(QUADRILLE_NO_GPU|http_proxy)$/.test(name))),
  }
  const namespaces = ['unshare', '--mount', '--pid', '--fork', '--kill-child']
  const inside = (command: string[]) => succeed([...namespaces, 'sh', '-ec', ENTER, root, ...command], '/', env)
  const asRoot = (script: string) => inside(['sh', '-ec', script])
  const asPlayer = (script: string) => inside(['runuser', '-u', 'player', '--', 'sh', '-ec', `cd\n${script}`])
  await asRoot(`useradd --create-home --home-dir ${HOME} player`)
  return { root, asRoot, asPlayer }
}
