CREATE TABLE "reins"."tombstones" (
	"erasure_id" text COLLATE "C" NOT NULL,
	"key" text COLLATE "C" NOT NULL,
	"kind" text NOT NULL,
	"project_id" text COLLATE "C",
	CONSTRAINT "tombstones_erasure_id_key_pk" PRIMARY KEY("erasure_id","key")
);
