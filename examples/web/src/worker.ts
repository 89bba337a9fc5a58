import { worker } from "workerpool";
import { answer } from "../shared/think";
import { costliest, hint } from "./coach";

worker({ answer, costliest, hint });
