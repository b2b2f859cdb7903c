import { builder } from "../../graphql/builder.ts";
import { pageArgs, PageInfo } from "../../graphql/connection.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { keyOfRecord } from "../history/change-keys.ts";
import { changeRecord } from "../history/change-record.ts";
import { ChangeKind } from "../history/changes.graphql.ts";
import { listRecords, type RecordPage } from "./list-records.ts";
import { ReinsError } from "../../core/errors.ts";

const StoredRecord = builder.objectRef<ChangeHeader>("StoredRecord").implement({
  description: "One record, in the shape that a `Change` gives it.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ChangeKind, description: "The kind of record." }),
    key: t.id({ description: "As `Change.key`.", resolve: (change) => keyOfRecord(change) }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "Its project. Null for a global record.",
    }),
    record: t.field({
      type: "JSONObject",
      description: "As `Change.record`.",
      async resolve(change, _args, context) {
        const record = await changeRecord(context, change);
        if (record) return record;
        throw new ReinsError(
          "UNAVAILABLE",
          "A project was erased while this page was being read. Try again.",
        );
      },
    }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "The commit that last wrote it, to pass as `expectedRevision`.",
    }),
  }),
});

const StoredRecordConnection = builder.objectRef<RecordPage>("StoredRecordConnection").implement({
  description: "A page of records. A cursor keeps the revision of the first page.",
  fields: (t) => ({
    nodes: t.field({
      type: [StoredRecord],
      description: "The records.",
      resolve: (page) => page.edges.map((edge) => edge.node),
    }),
    pageInfo: t.field({ type: PageInfo, description: "How to go on.", resolve: (page) => page }),
    revision: t.expose("revision", {
      type: "Revision",
      description: "What all pages are as of. Pass it to `changes` as `after`.",
    }),
  }),
});

builder.queryField("records", (t) =>
  t.field({
    type: StoredRecordConnection,
    description:
      "Every record at one revision, to start a copy that `changes` then keeps up. With the same `project` and `kinds`, both cover the same records.",
    args: {
      project: t.arg.id({ description: "Only this project's records, and the global ones." }),
      kinds: t.arg({
        type: [ChangeKind],
        description: "Only these kinds of record, and never `RUN`. Unless given, those that `changes` sends.",
      }),
      asOf: t.arg({ type: "Revision", description: "As things stood then. The newest unless given." }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listRecords(context, args),
  }),
);
