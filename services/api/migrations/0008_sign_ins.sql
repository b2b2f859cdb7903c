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
