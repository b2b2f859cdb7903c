CREATE TABLE "reins"."sign_ins" (
	"nonce" text COLLATE "C" PRIMARY KEY NOT NULL,
	"code_hash" text COLLATE "C",
	"challenge" text NOT NULL,
	"actor_id" text NOT NULL,
	"name" text NOT NULL,
	"person" text NOT NULL,
	"role" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sign_ins_code_hash_unique" UNIQUE("code_hash")
);
--> statement-breakpoint
CREATE TABLE "reins"."webhook_attempts" (
	"webhook_key" text COLLATE "C" NOT NULL,
	"number" bigint NOT NULL,
	"revision" bigint NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"duration_ms" integer NOT NULL,
	"status" integer,
	"error" text,
	"is_test" boolean NOT NULL,
	CONSTRAINT "webhook_attempts_webhook_key_number_pk" PRIMARY KEY("webhook_key","number")
);
--> statement-breakpoint
CREATE TABLE "reins"."webhook_deliveries" (
	"webhook_key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"sent_up_to" bigint NOT NULL,
	"version" text NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"failing_since" timestamp (3) with time zone,
	"next_attempt_at" timestamp (3) with time zone,
	"attempt_count" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reins"."webhook_lease" (
	"single" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"server" text NOT NULL,
	"until" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "webhook_lease_has_one_row" CHECK ("reins"."webhook_lease"."single")
);
--> statement-breakpoint
CREATE TABLE "reins"."webhooks" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" bigint NOT NULL,
	"origin" text NOT NULL,
	"url_id" text COLLATE "C" NOT NULL,
	"format" text NOT NULL,
	"project_id" text COLLATE "C",
	"project_key" text COLLATE "C",
	"kinds" text[],
	"enabled" boolean NOT NULL,
	"off_reason" text,
	"after" bigint NOT NULL,
	"secret_id" text COLLATE "C",
	"former_secret_id" text COLLATE "C",
	"former_secret_until" bigint
);
