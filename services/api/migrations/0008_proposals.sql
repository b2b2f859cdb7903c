CREATE TABLE "reins"."proposed_changes" (
	"proposal" integer NOT NULL,
	"kind" text NOT NULL,
	"record_id" text COLLATE "C" NOT NULL,
	"since" bigint NOT NULL,
	"until" bigint,
	"is_pending" boolean NOT NULL,
	"project_id" text COLLATE "C" NOT NULL,
	"project_key" text COLLATE "C" NOT NULL,
	"before" json,
	"after" json,
	"definition" json,
	"is_derived" boolean NOT NULL,
	"exceptions" text[] NOT NULL,
	"paths" text[] NOT NULL,
	"links" text[] NOT NULL,
	"settings_for" text[] NOT NULL,
	CONSTRAINT "proposed_changes_proposal_project_key_kind_record_id_since_pk" PRIMARY KEY("proposal","project_key","kind","record_id","since")
);
--> statement-breakpoint
CREATE TABLE "reins"."proposal_counter" (
	"single" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"number" integer NOT NULL,
	CONSTRAINT "proposal_counter_has_one_row" CHECK ("reins"."proposal_counter"."single")
);
--> statement-breakpoint
CREATE TABLE "reins"."proposals" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"number" integer NOT NULL,
	"key" text COLLATE "C",
	"project_id" text COLLATE "C",
	"project_key" text COLLATE "C",
	"title" text NOT NULL,
	"description" text,
	"status" text NOT NULL,
	"authors" json NOT NULL,
	"reviews" json NOT NULL,
	"trial" json,
	"created_in" bigint NOT NULL,
	"edited_in" bigint NOT NULL,
	"change_count" integer NOT NULL,
	"released_in" bigint,
	"forced" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."review_rules" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"approvals" integer NOT NULL,
	"include_projects" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."trial_results" (
	"proposal" integer PRIMARY KEY NOT NULL,
	"since_revision" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"naming_project_ids" text[] NOT NULL,
	"figures" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."trials" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"proposal" integer NOT NULL,
	"percent" double precision NOT NULL,
	"started_in" bigint NOT NULL,
	"edition" text NOT NULL,
	"is_excluded" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "reins"."last_applied" ADD COLUMN "proposal" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."last_applied" DROP CONSTRAINT "last_applied_project_id_by_limited_token_kind_record_id_pk";--> statement-breakpoint
ALTER TABLE "reins"."last_applied" ADD CONSTRAINT "last_applied_pkey" PRIMARY KEY("project_id","by_limited_token","kind","record_id","proposal");--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "proposal" integer;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "arm" text;--> statement-breakpoint
ALTER TABLE "reins"."runs" ADD COLUMN "by_limited_token" text;--> statement-breakpoint
CREATE INDEX "proposed_changes_by_record" ON "reins"."proposed_changes" USING btree ("record_id") WHERE "reins"."proposed_changes"."is_pending";--> statement-breakpoint
CREATE INDEX "proposed_changes_by_project" ON "reins"."proposed_changes" USING btree ("project_id");--> statement-breakpoint
CREATE UNIQUE INDEX "proposals_by_number" ON "reins"."proposals" USING btree ("number");--> statement-breakpoint
CREATE INDEX "proposals_by_project" ON "reins"."proposals" USING btree ("project_id","number");--> statement-breakpoint
CREATE INDEX "proposals_by_status" ON "reins"."proposals" USING btree ("status","number");--> statement-breakpoint
CREATE INDEX "proposals_by_release" ON "reins"."proposals" USING btree ("released_in");--> statement-breakpoint
CREATE INDEX "trials_by_project" ON "reins"."trials" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "trials_by_proposal" ON "reins"."trials" USING btree ("proposal");--> statement-breakpoint
CREATE INDEX "last_applied_by_proposal" ON "reins"."last_applied" USING btree ("proposal") WHERE "reins"."last_applied"."proposal" <> 0;--> statement-breakpoint
CREATE INDEX "runs_by_proposal" ON "reins"."runs" USING btree ("proposal","revision") WHERE "reins"."runs"."proposal" is not null;--> statement-breakpoint
CREATE INDEX "runs_of_limited_tokens" ON "reins"."runs" USING btree ("proposal","revision") WHERE "reins"."runs"."by_limited_token" is not null;