ALTER TABLE "reins"."tokens" ADD COLUMN "actor_id" text;--> statement-breakpoint
UPDATE "reins"."tokens" SET "actor_id" = 'token:' || "id";--> statement-breakpoint
ALTER TABLE "reins"."tokens" ALTER COLUMN "actor_id" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "reins"."tokens" ADD COLUMN "person" text;
