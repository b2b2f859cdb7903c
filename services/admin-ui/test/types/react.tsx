import "@reins/admin-ui/react";

export const right = (
  <reins-provider token="secret">
    <reins-agent-profiles project="shop" agents={["coder"]} className="wide" readonly />
    <reins-task-settings
      ref={(element) => void element?.open}
      onreins-saved={({ detail }) => detail.revision}
    />
    <reins-schema-form value={{ depth: 2 }} searchIcons={async () => []} />
  </reins-provider>
);

export const wrong = [
  // @ts-expect-error -- A key is text.
  <reins-defaults project={7} />,
  // @ts-expect-error -- There is no such property.
  <reins-defaults projekt="shop" />,
  // @ts-expect-error -- It can only be read.
  <reins-agent-picker blueprint="coder" />,
  // @ts-expect-error -- Only a save has a revision.
  <reins-defaults onreins-error={({ detail }) => detail.revision} />,
];
