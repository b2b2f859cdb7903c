CREATE TABLE "reins"."snippets" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"project_id" text COLLATE "C",
	"key" text COLLATE "C" NOT NULL,
	"text" text NOT NULL,
	"overridable" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "reins"."changes" ADD COLUMN "snippet_key" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "reins"."definitions" ADD COLUMN "fallback_models" text[];--> statement-breakpoint
ALTER TABLE "reins"."definitions" ADD COLUMN "messages" json;--> statement-breakpoint
ALTER TABLE "reins"."definitions" ADD COLUMN "parameters" json;--> statement-breakpoint
ALTER TABLE "reins"."definitions" ADD COLUMN "output_schema" json;--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD COLUMN "fallback_models" text[];--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD COLUMN "parameters" json DEFAULT '{}'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."profiles" ADD COLUMN "fallback_models" text[];--> statement-breakpoint
ALTER TABLE "reins"."profiles" ADD COLUMN "parameters" json DEFAULT '{}'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."snippets" ADD CONSTRAINT "snippets_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "reins"."projects"("id") ON DELETE no action ON UPDATE no action DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
CREATE INDEX "snippets_by_project" ON "reins"."snippets" USING btree ("project_id","key");--> statement-breakpoint
CREATE INDEX "snippets_by_key" ON "reins"."snippets" USING btree ("key");--> statement-breakpoint
CREATE INDEX "snippets_with_includes" ON "reins"."snippets" USING btree ("project_id") WHERE "reins"."snippets"."text" like '%{{%>%';--> statement-breakpoint
CREATE INDEX "changes_by_snippet" ON "reins"."changes" USING btree (snippet_key,coalesce(project_id, ''),kind,(revision + 8),"position") WHERE snippet_key is not null;--> statement-breakpoint
CREATE INDEX "overrides_with_includes" ON "reins"."overrides" USING btree ("project_id") WHERE "reins"."overrides"."instructions" like '%{{%>%';--> statement-breakpoint
CREATE INDEX "profiles_with_includes" ON "reins"."profiles" USING btree ("project_id") WHERE "reins"."profiles"."instructions" like '%{{%>%';