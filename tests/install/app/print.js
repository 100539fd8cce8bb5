import { job } from "./job.js";

console.log(job("stoneValue = [1,2,3,7]"));
