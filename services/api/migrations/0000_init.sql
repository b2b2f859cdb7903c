CREATE SCHEMA IF NOT EXISTS "reins";
--> statement-breakpoint
CREATE TABLE "reins"."blueprints" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"version" text COLLATE "C" NOT NULL,
	"origin" text NOT NULL,
	"folder" text,
	"path" text,
	"status" text NOT NULL,
	"problems" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."definitions" (
	"version" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"name" text NOT NULL,
	"description" text NOT NULL,
	"icon" text NOT NULL,
	"color" text,
	"category" text NOT NULL,
	"tags" text[] NOT NULL,
	"prompt" text,
	"model" text,
	"tools" text[],
	"disallowed_tools" text[] NOT NULL,
	"variables" text[] NOT NULL,
	"enabled_by_default" boolean NOT NULL,
	"translations" jsonb NOT NULL,
	"steps" jsonb NOT NULL,
	"front_matter" json,
	"settings_schema" json,
	"start_events" json NOT NULL,
	"stop_events" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."heartbeats" (
	"version" text COLLATE "C" PRIMARY KEY NOT NULL,
	"blueprint_key" text COLLATE "C" NOT NULL,
	"precedence" integer NOT NULL,
	"ttl_seconds" integer NOT NULL,
	"last_seen_at" timestamp with time zone NOT NULL,
	"alive_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."replicas" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"alive_until" timestamp with time zone NOT NULL,
	"files" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."agent_toggles" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C" NOT NULL,
	"blueprint_key" text COLLATE "C" NOT NULL,
	"enabled" boolean NOT NULL,
	CONSTRAINT "agent_toggles_by_blueprint" UNIQUE("project_id","blueprint_key")
);
--> statement-breakpoint
CREATE TABLE "reins"."model_replacements" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"to" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."overrides" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"scope" text NOT NULL,
	"project_id" text COLLATE "C",
	"list_key" text COLLATE "C",
	"task_key" text COLLATE "C",
	"agent_blueprint" text COLLATE "C",
	"agent_profile" text COLLATE "C",
	"values" jsonb NOT NULL,
	"model" text,
	"instructions" text,
	"keep_inherited" boolean NOT NULL,
	"locks" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."profiles" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"blueprint_key" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"is_default" boolean NOT NULL,
	"blueprint_version" text COLLATE "C",
	"name" text,
	"description" text,
	"icon" text,
	"translations" jsonb NOT NULL,
	"values" jsonb NOT NULL,
	"model" text,
	"instructions" text,
	"keep_inherited" boolean NOT NULL,
	"locks" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."changes" (
	"revision" bigint NOT NULL,
	"position" integer NOT NULL,
	"kind" text NOT NULL,
	"record_id" text COLLATE "C" NOT NULL,
	"project_id" text COLLATE "C",
	"project_key" text COLLATE "C",
	"list_key" text COLLATE "C",
	"task_key" text COLLATE "C",
	"blueprint_key" text COLLATE "C",
	"profile_key" text COLLATE "C",
	"before" jsonb,
	"after" jsonb,
	CONSTRAINT "changes_revision_position_pk" PRIMARY KEY("revision","position")
);
--> statement-breakpoint
CREATE TABLE "reins"."commits" (
	"revision" bigint PRIMARY KEY NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"actor" text NOT NULL,
	"note" text,
	"change_count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."counter" (
	"single" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"revision" bigint NOT NULL,
	CONSTRAINT "counter_has_one_row" CHECK ("reins"."counter"."single")
);
--> statement-breakpoint
CREATE TABLE "reins"."leases" (
	"run_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"seconds" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."run_snapshots" (
	"hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"content" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."runs" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"project_key" text COLLATE "C",
	"list_key" text COLLATE "C",
	"task_key" text COLLATE "C",
	"blueprint_key" text COLLATE "C",
	"title" text,
	"status" text NOT NULL,
	"snapshot" text COLLATE "C" NOT NULL,
	"config_hash" text COLLATE "C" NOT NULL,
	"metadata" jsonb,
	"idempotency_key" text COLLATE "C",
	"input_hash" text,
	"started_by" text NOT NULL,
	"start_revision" bigint NOT NULL,
	"end_revision" bigint
);
--> statement-breakpoint
CREATE TABLE "reins"."lists" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"name" text NOT NULL,
	"working_dir" text,
	"default_commit_type" text,
	CONSTRAINT "lists_by_key" UNIQUE("project_id","key")
);
--> statement-breakpoint
CREATE TABLE "reins"."projects" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "projects_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "reins"."tasks" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"list_key" text COLLATE "C",
	"title" text,
	CONSTRAINT "tasks_by_key" UNIQUE("project_id","key")
);
--> statement-breakpoint
CREATE TABLE "reins"."secrets" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"owner" text NOT NULL,
	"key_id" text NOT NULL,
	"ciphertext" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."tokens" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"name" text NOT NULL,
	"role" text NOT NULL,
	"projects" jsonb,
	"hide_prompts" boolean NOT NULL,
	"expires_at" bigint,
	"create_revision" bigint NOT NULL,
	"revoke_revision" bigint
);
--> statement-breakpoint
ALTER TABLE "reins"."blueprints" ADD CONSTRAINT "blueprints_version_definitions_version_fk" FOREIGN KEY ("version") REFERENCES "reins"."definitions"("version") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."heartbeats" ADD CONSTRAINT "heartbeats_version_definitions_version_fk" FOREIGN KEY ("version") REFERENCES "reins"."definitions"("version") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."agent_toggles" ADD CONSTRAINT "agent_toggles_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "reins"."projects"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."agent_toggles" ADD CONSTRAINT "agent_toggles_blueprint_key_blueprints_id_fk" FOREIGN KEY ("blueprint_key") REFERENCES "reins"."blueprints"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD CONSTRAINT "overrides_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "reins"."projects"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD CONSTRAINT "overrides_agent_blueprint_blueprints_id_fk" FOREIGN KEY ("agent_blueprint") REFERENCES "reins"."blueprints"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD CONSTRAINT "overrides_list_fk" FOREIGN KEY ("project_id","list_key") REFERENCES "reins"."lists"("project_id","key") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD CONSTRAINT "overrides_task_fk" FOREIGN KEY ("project_id","task_key") REFERENCES "reins"."tasks"("project_id","key") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."profiles" ADD CONSTRAINT "profiles_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "reins"."projects"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."profiles" ADD CONSTRAINT "profiles_blueprint_key_blueprints_id_fk" FOREIGN KEY ("blueprint_key") REFERENCES "reins"."blueprints"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."profiles" ADD CONSTRAINT "profiles_blueprint_version_definitions_version_fk" FOREIGN KEY ("blueprint_version") REFERENCES "reins"."definitions"("version") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."leases" ADD CONSTRAINT "leases_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "reins"."runs"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD CONSTRAINT "runs_snapshot_run_snapshots_hash_fk" FOREIGN KEY ("snapshot") REFERENCES "reins"."run_snapshots"("hash") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."lists" ADD CONSTRAINT "lists_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "reins"."projects"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."tasks" ADD CONSTRAINT "tasks_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "reins"."projects"("id") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."tasks" ADD CONSTRAINT "tasks_list_fk" FOREIGN KEY ("project_id","list_key") REFERENCES "reins"."lists"("project_id","key") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
CREATE INDEX "definitions_by_key" ON "reins"."definitions" USING btree ("key","revision");--> statement-breakpoint
CREATE INDEX "heartbeats_by_blueprint" ON "reins"."heartbeats" USING btree ("blueprint_key");--> statement-breakpoint
CREATE INDEX "overrides_by_list" ON "reins"."overrides" USING btree ("project_id","list_key");--> statement-breakpoint
CREATE INDEX "overrides_by_task" ON "reins"."overrides" USING btree ("project_id","task_key");--> statement-breakpoint
CREATE INDEX "overrides_by_agent" ON "reins"."overrides" USING btree ("agent_blueprint","agent_profile");--> statement-breakpoint
CREATE INDEX "profiles_by_project" ON "reins"."profiles" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "profiles_by_blueprint" ON "reins"."profiles" USING btree ("blueprint_key","project_id");--> statement-breakpoint
CREATE UNIQUE INDEX "profiles_one_default" ON "reins"."profiles" USING btree ("blueprint_key",coalesce("project_id", '')) WHERE "reins"."profiles"."is_default";--> statement-breakpoint
CREATE INDEX "changes_by_record" ON "reins"."changes" USING btree ("record_id","kind","revision");--> statement-breakpoint
CREATE INDEX "changes_by_kind" ON "reins"."changes" USING btree (kind,(revision + 0),"position");--> statement-breakpoint
CREATE INDEX "changes_by_project" ON "reins"."changes" USING btree (coalesce(project_id, ''),kind,(revision + 1),"position");--> statement-breakpoint
CREATE INDEX "changes_by_list" ON "reins"."changes" USING btree (list_key,coalesce(project_id, ''),kind,(revision + 2),"position") WHERE list_key is not null;--> statement-breakpoint
CREATE INDEX "changes_by_list_left" ON "reins"."changes" USING btree ((case when kind = 'TASK' then nullif(before ->> 'listKey', list_key) end),coalesce(project_id, ''),kind,(revision + 3),"position") WHERE (case when kind = 'TASK' then nullif(before ->> 'listKey', list_key) end) is not null;--> statement-breakpoint
CREATE INDEX "changes_by_task" ON "reins"."changes" USING btree (task_key,coalesce(project_id, ''),kind,(revision + 4),"position") WHERE task_key is not null;--> statement-breakpoint
CREATE INDEX "changes_by_blueprint" ON "reins"."changes" USING btree (blueprint_key,kind,(revision + 5),"position") WHERE blueprint_key is not null;--> statement-breakpoint
CREATE INDEX "changes_by_blueprint_in_project" ON "reins"."changes" USING btree (blueprint_key,coalesce(project_id, ''),kind,(revision + 6),"position") WHERE blueprint_key is not null;--> statement-breakpoint
CREATE INDEX "changes_by_profile" ON "reins"."changes" USING btree (profile_key,kind,(revision + 7),"position") WHERE profile_key is not null;--> statement-breakpoint
CREATE INDEX "changes_of_projects" ON "reins"."changes" USING btree ("project_key","revision") WHERE "reins"."changes"."kind" = 'PROJECT';--> statement-breakpoint
CREATE INDEX "changes_of_replacements" ON "reins"."changes" USING btree ("revision") WHERE "reins"."changes"."kind" = 'MODEL_REPLACEMENT';--> statement-breakpoint
CREATE INDEX "commits_by_time" ON "reins"."commits" USING btree ("at","revision");--> statement-breakpoint
CREATE INDEX "leases_by_expiry" ON "reins"."leases" USING btree ("expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "runs_by_start" ON "reins"."runs" USING btree ("start_revision");--> statement-breakpoint
CREATE INDEX "runs_by_project" ON "reins"."runs" USING btree ("project_id","start_revision");--> statement-breakpoint
CREATE INDEX "runs_by_task" ON "reins"."runs" USING btree ("project_id","task_key","start_revision");--> statement-breakpoint
CREATE UNIQUE INDEX "runs_one_running" ON "reins"."runs" USING btree ("project_id","task_key") WHERE "reins"."runs"."status" = 'RUNNING';--> statement-breakpoint
CREATE UNIQUE INDEX "runs_by_idempotency_key" ON "reins"."runs" USING btree ("idempotency_key",coalesce("project_id", '')) WHERE "reins"."runs"."idempotency_key" is not null;--> statement-breakpoint
CREATE INDEX "tasks_by_list" ON "reins"."tasks" USING btree ("project_id","list_key","key");--> statement-breakpoint
CREATE INDEX "secrets_by_key" ON "reins"."secrets" USING btree ("key_id");--> statement-breakpoint
CREATE UNIQUE INDEX "tokens_by_creation" ON "reins"."tokens" USING btree ("create_revision");--> statement-breakpoint
CREATE INDEX "tokens_by_expiry" ON "reins"."tokens" USING btree ("expires_at");--> statement-breakpoint
INSERT INTO "reins"."counter" ("revision") VALUES (0);
