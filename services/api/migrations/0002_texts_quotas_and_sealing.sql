CREATE TABLE "reins"."texts" (
	"project_id" text COLLATE "C" NOT NULL,
	"hash" text COLLATE "C" NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "texts_project_id_hash_pk" PRIMARY KEY("project_id","hash")
);
--> statement-breakpoint
CREATE TABLE "reins"."project_usage" (
	"project_id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"used_bytes" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."sealing_progress" (
	"single" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"noticed" bigint NOT NULL,
	"blueprint_keys" text[] NOT NULL,
	"revision" bigint NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "sealing_progress_has_one_row" CHECK ("reins"."sealing_progress"."single")
);
--> statement-breakpoint
ALTER TABLE "reins"."changes" ADD COLUMN "before_pieces" text[];--> statement-breakpoint
ALTER TABLE "reins"."changes" ADD COLUMN "after_pieces" text[];--> statement-breakpoint
ALTER TABLE "reins"."changes" ADD COLUMN "before_sealed" text[];--> statement-breakpoint
ALTER TABLE "reins"."changes" ADD COLUMN "after_sealed" text[];--> statement-breakpoint
ALTER TABLE "reins"."run_snapshots" ADD COLUMN "sealed" text[];--> statement-breakpoint
ALTER TABLE "reins"."projects" ADD COLUMN "quota_mb" integer;--> statement-breakpoint
CREATE INDEX "changes_by_piece" ON "reins"."changes" USING gin ((before_pieces || after_pieces)) WITH (fastupdate=off) WHERE (before_pieces || after_pieces) is not null;