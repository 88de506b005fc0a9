// What a process and its descendants have used. Node tells this only of its own process.

import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

export interface Usage {
  /** Milliseconds on a processor. */
  cpu: number;
  /** Resident bytes. */
  memory: number;
  processes: number;
  /** Whether any of it is running, or would be if a processor or the disk were free. */
  isActive(): boolean;
}

interface UsageReader {
  /** Milliseconds between two readings. */
  interval: number;
  read(pid: number): Promise<Usage | undefined>;
}

/** Linux counts in hundredths of a second in /proc, whatever the kernel's own rate. */
const TICK = 10;

const fromProc: UsageReader = {
  interval: 50,
  async read(pid) {
    const family = [`${pid}`];
    let [cpu, memory] = [0, 0];
    for (const member of family) {
      // The process's own time and that of its ended children, each as user and as system.
      for (const ticks of statOf(member).slice(11, 15)) cpu += Number(ticks) * TICK;
      memory += Number(/^VmRSS:\s*(\d+)/m.exec(procFile(`${member}/status`))?.[1] ?? 0) * 1024;
      family.push(...(procFile(`${member}/task/${member}/children`).match(/\d+/g) ?? []));
    }
    const isActive = () => family.flatMap(threadsOf).some((one) => /^[RD]$/.test(statOf(one)[0]));
    return { cpu, memory, processes: family.length, isActive };
  },
};

const fromPs: UsageReader = {
  interval: 200,
  async read(pid) {
    try {
      const { stdout } = await promisify(execFile)('/bin/ps', ['-Ao', 'pgid=,rss=,state=,time=']);
      return usageInTable(stdout, pid);
    } catch {
      return undefined;
    }
  },
};

/** With nothing to read, a process seems to be waiting, so its time is the time on the wall. */
const unmeasured: UsageReader = {
  interval: 50,
  read: async () => ({ cpu: 0, memory: 0, processes: 1, isActive: () => false }),
};

export const usageReader: UsageReader =
  process.platform === 'win32' ? unmeasured : procFile('self/stat') ? fromProc : fromPs;

/** Adds up a process group from what `ps -o pgid=,rss=,state=,time=` prints. */
export function usageInTable(table: string, group: number): Usage {
  const rows = table
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([pgid]) => pgid === `${group}`);
  const seconds = (time: string) => time.split(':').reduce((sum, part) => sum * 60 + +part, 0);
  return {
    cpu: rows.reduce((sum, row) => sum + seconds(row[3]) * 1000, 0),
    memory: rows.reduce((sum, row) => sum + Number(row[1]) * 1024, 0),
    processes: rows.length,
    isActive: () => rows.some((row) => /^[RUD]/.test(row[2])),
  };
}

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statOf(task: string): string[] {
  const text = procFile(`${task}/stat`);
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

function threadsOf(pid: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`);
  } catch {
    return [];
  }
}

/** Empty if the process has just ended. */
function procFile(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}
