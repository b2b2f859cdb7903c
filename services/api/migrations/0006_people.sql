ALTER TABLE "reins"."commits" ADD COLUMN "actor_id" text COLLATE "C";--> statement-breakpoint
ALTER TABLE "reins"."overrides" ADD COLUMN "allowed_models" text[];--> statement-breakpoint
ALTER TABLE "reins"."projects" ADD COLUMN "provisioner_id" text;--> statement-breakpoint
ALTER TABLE "reins"."tokens" ADD COLUMN "lineage_id" text;--> statement-breakpoint
UPDATE "reins"."tokens" SET "lineage_id" = "id";--> statement-breakpoint
ALTER TABLE "reins"."tokens" ALTER COLUMN "lineage_id" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."tokens" ADD COLUMN "maker_id" text;--> statement-breakpoint
ALTER TABLE "reins"."tokens" ADD COLUMN "provisioner_id" text;--> statement-breakpoint
ALTER TABLE "reins"."tokens" ADD COLUMN "managed_projects" jsonb;--> statement-breakpoint
CREATE INDEX "commits_by_actor" ON "reins"."commits" USING btree ("actor_id","revision") WHERE "reins"."commits"."actor_id" is not null;--> statement-breakpoint
CREATE INDEX "tokens_by_provisioner" ON "reins"."tokens" USING btree ("provisioner_id","revoke_revision");