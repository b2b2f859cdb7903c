-- Under its new name, a server of 0.1.0 that is still running can neither write nor follow the log.
ALTER TABLE "reins"."counter" RENAME TO "revision_counter";--> statement-breakpoint
ALTER TABLE "reins"."revision_counter" ADD COLUMN "migration" bigint DEFAULT 0 NOT NULL;
