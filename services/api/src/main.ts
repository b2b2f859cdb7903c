import { serve } from "./index.ts";

await serve(process.env);
