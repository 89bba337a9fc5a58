import { worker } from "workerpool";
import { answer } from "../shared/think";

worker({ answer });
