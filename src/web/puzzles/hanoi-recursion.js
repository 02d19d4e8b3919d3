// For a tower on three pegs: the calls of the recursive solution that are open at one move.
import { say } from "../language.js";

/**
 * A call on n disks makes its own move as number 2^(n-1), between those of its two inner calls.
 * @type {(disks: number, from: number, to: number, at: bigint) => string[]}
 */
export function openCalls(disks, from, to, at) {
  const [own, spare] = [1n << BigInt(disks - 1), 6 - from - to];
  const part = at === 0n ? "ready" : at < own ? "aside" : at > own ? "onto" : "own";
  const call = `hanoi(${disks}, ${from} → ${to}): ${say(`call.${part}`, { disks, rest: disks - 1, spare })}`;
  if (part === "aside") return [call, ...openCalls(disks - 1, from, spare, at)];
  return part === "onto" ? [call, ...openCalls(disks - 1, spare, to, at - own)] : [call];
}
