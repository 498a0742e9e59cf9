import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

export const IN_FIREFOX = process.env.TEST_BROWSER === 'firefox';

/** The pages are served at an IP address, so Firefox needs no name looked up and no service. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'app.normandy.enabled': false,
};

function find(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const path =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to the browser's path.`);
  return path;
}

/** Starts the machine's own Chromium, or its Firefox if TEST_BROWSER is `firefox`. */
export function launch() {
  if (!IN_FIREFOX)
    return chromium.launch({
      executablePath: find('CHROMIUM', 'chromium'),
      args: ['--disable-quic'],
    });
  return firefox.launch({
    // This channel drives an ordinary Firefox, through WebDriver BiDi. Firefox ESR 153 needs
    // playwright-core 1.64, since 1.66 sends a command that it does not know.
    channel: 'moz-firefox',
    executablePath: find('FIREFOX', 'firefox', 'firefox-esr'),
    firefoxUserPrefs: OFFLINE,
  });
}
