CREATE TABLE "reins"."erasing" (
	"erased_in" bigint NOT NULL,
	"erased_project" text COLLATE "C" NOT NULL,
	"erased_subject" text COLLATE "C",
	CONSTRAINT "erasing_erased_in_erased_project_pk" PRIMARY KEY("erased_in","erased_project")
);
--> statement-breakpoint
CREATE TABLE "reins"."erasure_salts" (
	"salt" text COLLATE "C" PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."erasures" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_key" text COLLATE "C",
	"project_ids" text[] NOT NULL,
	"subject_hash" text COLLATE "C",
	"runs" integer NOT NULL,
	"changes" integer NOT NULL,
	"erased_by" text NOT NULL,
	"erased_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."model_prices" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"input" double precision NOT NULL,
	"cached_input" double precision,
	"output" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."run_totals" (
	"cell" uuid PRIMARY KEY NOT NULL,
	"span" integer NOT NULL,
	"period" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"project_key" text COLLATE "C",
	"list_key" text COLLATE "C",
	"blueprint_key" text COLLATE "C",
	"blueprint_version" text COLLATE "C",
	"profile_key" text COLLATE "C",
	"model" text COLLATE "C",
	"runs" integer NOT NULL,
	"failed" integer NOT NULL,
	"cancelled" integer NOT NULL,
	"runs_without_cost" integer NOT NULL,
	"input_tokens" bigint NOT NULL,
	"output_tokens" bigint NOT NULL,
	"cost" numeric NOT NULL,
	"bins" smallint[] NOT NULL,
	"counts" integer[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."score_totals" (
	"cell" uuid NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"count" integer NOT NULL,
	"sum" numeric NOT NULL,
	CONSTRAINT "score_totals_cell_name_pk" PRIMARY KEY("cell","name")
);
--> statement-breakpoint
CREATE TABLE "reins"."loose_snapshots" (
	"is_text" boolean NOT NULL,
	"hash" text COLLATE "C" NOT NULL,
	CONSTRAINT "loose_snapshots_is_text_hash_pk" PRIMARY KEY("is_text","hash")
);
--> statement-breakpoint
CREATE TABLE "reins"."run_variables" (
	"run_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"variables" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "reins"."overrides" DROP CONSTRAINT "overrides_project_id_projects_id_fk";
--> statement-breakpoint
ALTER TABLE "reins"."profiles" DROP CONSTRAINT "profiles_project_id_projects_id_fk";
--> statement-breakpoint
ALTER TABLE "reins"."lists" DROP CONSTRAINT "lists_project_id_projects_id_fk";
--> statement-breakpoint
ALTER TABLE "reins"."tasks" DROP CONSTRAINT "tasks_project_id_projects_id_fk";
--> statement-breakpoint
ALTER TABLE "reins"."snippets" DROP CONSTRAINT "snippets_project_id_projects_id_fk";
--> statement-breakpoint
ALTER TABLE "reins"."agent_toggles" DROP CONSTRAINT "agent_toggles_project_id_projects_id_fk";
--> statement-breakpoint
DROP INDEX "reins"."runs_by_start";--> statement-breakpoint
DROP INDEX "reins"."runs_by_project";--> statement-breakpoint
DROP INDEX "reins"."runs_by_task";--> statement-breakpoint
ALTER TABLE "reins"."changes" ADD COLUMN "scopes" jsonb;--> statement-breakpoint
ALTER TABLE "reins"."run_snapshots" ADD COLUMN "texts" text[];--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "config_revision" bigint;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "started_at" bigint;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "finished_at" bigint;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "input_tokens" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "output_tokens" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "cost" double precision;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "start_position" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "blueprint_version" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "profile_key" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "model" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "subject" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "trace_id" text;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "usage" json DEFAULT '[]'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "error" json;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "scores" json DEFAULT '[]'::json NOT NULL;--> statement-breakpoint
UPDATE "reins"."run_snapshots" SET "texts" = array(
	SELECT part ->> 'textHash' FROM json_array_elements("content" -> 'promptParts') part
	UNION ALL
	SELECT message ->> 'textHash' FROM json_array_elements("content" -> 'messages') message
) WHERE "content" -> 'config' IS NOT NULL;--> statement-breakpoint
UPDATE "reins"."runs" SET
	"config_revision" = "start_revision" - 1,
	("started_at", "finished_at") = (
		SELECT extract(epoch FROM started."at") * 1000, extract(epoch FROM (
			SELECT greatest(ended."at", started."at") FROM "reins"."commits" ended WHERE ended."revision" = "end_revision"
		)) * 1000
		FROM "reins"."commits" started WHERE started."revision" = "start_revision"),
	("blueprint_version", "profile_key", "model") = (
		SELECT config -> 'agent' ->> 'blueprintVersion', config -> 'agent' ->> 'profileKey', config ->> 'model'
		FROM (SELECT "content" -> 'config' AS config FROM "reins"."run_snapshots" WHERE "hash" = "snapshot" OFFSET 0) stored);--> statement-breakpoint
-- No table can be altered while it has checks waiting.
SET CONSTRAINTS ALL IMMEDIATE;--> statement-breakpoint
SET CONSTRAINTS ALL DEFERRED;--> statement-breakpoint
ALTER TABLE "reins"."runs" ALTER COLUMN "config_revision" SET NOT NULL, ALTER COLUMN "started_at" SET NOT NULL;--> statement-breakpoint
INSERT INTO "reins"."run_totals"
SELECT encode(substr(sha256(convert_to(json_build_array(
		span, period, project_id, project_key, list_key, blueprint_key, blueprint_version, profile_key, model
	)::text, 'UTF8')), 1, 16), 'hex')::uuid,
	span, period, project_id, project_key, list_key, blueprint_key, blueprint_version, profile_key, model,
	sum(runs), sum(failed), sum(cancelled), sum(runs), 0, 0, 0, array_agg(bin), array_agg(runs)
FROM (
	SELECT span, started_at / span * span AS period,
		project_id, project_key, list_key, blueprint_key, blueprint_version, profile_key, model,
		(CASE WHEN finished_at = started_at THEN -1
			ELSE ceil(ln((finished_at - started_at)::float8) / ln(1.02::float8)) END)::smallint AS bin,
		count(*)::int AS runs,
		count(*) FILTER (WHERE status IN ('FAILED', 'EXPIRED')) AS failed,
		count(*) FILTER (WHERE status = 'CANCELLED') AS cancelled
	FROM "reins"."runs", (VALUES (3600000), (86400000)) AS spans(span)
	WHERE finished_at IS NOT NULL GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
) binned
GROUP BY 2, 3, 4, 5, 6, 7, 8, 9, 10;--> statement-breakpoint
CREATE INDEX "erasures_by_subject" ON "reins"."erasures" USING btree ("subject_hash","project_key");--> statement-breakpoint
CREATE INDEX "erasures_by_revision" ON "reins"."erasures" USING btree ("revision");--> statement-breakpoint
CREATE INDEX "run_totals_by_period" ON "reins"."run_totals" USING btree ("span","period");--> statement-breakpoint
CREATE INDEX "run_totals_by_project" ON "reins"."run_totals" USING btree ("project_id","span","period");--> statement-breakpoint
CREATE INDEX "changes_by_scopes" ON "reins"."changes" USING btree (kind,(revision + 9),"position") WHERE scopes is not null;--> statement-breakpoint
CREATE INDEX "changes_by_sole_project" ON "reins"."changes" USING btree ((case when kind = 'TOKEN' and coalesce(after, before) -> 'projects' -> 1 is null
  then coalesce(after, before) -> 'projects' -> 0 ->> 'id' end)) WHERE "reins"."changes"."kind" = 'TOKEN';--> statement-breakpoint
CREATE INDEX "run_snapshots_by_text" ON "reins"."run_snapshots" USING gin ("texts") WITH (fastupdate=off) WHERE "reins"."run_snapshots"."texts" is not null;--> statement-breakpoint
CREATE INDEX "runs_by_time" ON "reins"."runs" USING btree ("started_at","start_revision","start_position");--> statement-breakpoint
CREATE INDEX "runs_by_snapshot" ON "reins"."runs" USING btree ("snapshot");--> statement-breakpoint
CREATE INDEX "runs_by_subject" ON "reins"."runs" USING btree ("subject") WHERE "reins"."runs"."subject" is not null;--> statement-breakpoint
CREATE INDEX "runs_by_start" ON "reins"."runs" USING btree ("start_revision");--> statement-breakpoint
CREATE INDEX "runs_by_project" ON "reins"."runs" USING btree ("project_id","started_at","start_revision","start_position");--> statement-breakpoint
CREATE INDEX "runs_by_task" ON "reins"."runs" USING btree ("project_id","task_key","start_revision") WHERE "reins"."runs"."task_key" is not null;