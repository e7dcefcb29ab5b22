// The program that each process of the intake pool runs.
import { readFile, type IntakeTasks } from '../intake/read-file';
import { serveTasks } from '../platform/pool/serve';

serveTasks<IntakeTasks>({ readFile });
