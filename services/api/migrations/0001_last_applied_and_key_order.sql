CREATE TABLE "reins"."last_applied" (
	"project_id" text COLLATE "C" NOT NULL,
	"by_limited_token" boolean NOT NULL,
	"kind" text NOT NULL,
	"record_id" text COLLATE "C" NOT NULL,
	"digest" jsonb NOT NULL,
	CONSTRAINT "last_applied_project_id_by_limited_token_kind_record_id_pk" PRIMARY KEY("project_id","by_limited_token","kind","record_id")
);
--> statement-breakpoint
ALTER TABLE "reins"."overrides" ALTER COLUMN "values" SET DATA TYPE json;--> statement-breakpoint
ALTER TABLE "reins"."profiles" ALTER COLUMN "values" SET DATA TYPE json;--> statement-breakpoint
ALTER TABLE "reins"."changes" ALTER COLUMN "before" SET DATA TYPE json;--> statement-breakpoint
ALTER TABLE "reins"."changes" ALTER COLUMN "after" SET DATA TYPE json;--> statement-breakpoint
ALTER TABLE "reins"."runs" ALTER COLUMN "metadata" SET DATA TYPE json;