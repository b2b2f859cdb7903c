"""Registers an agent, and does one run with its settings. Needs REINS_TOKEN."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, SecretStr

from reins import Client, define_agent, openai_options, ui


class Settings(BaseModel):
    tone: Literal["plain", "formal"] = "plain"
    max_words: Annotated[int, Field(ge=50, le=1000), ui("slider", step=50)] = 200
    archive_key: SecretStr | None = None


summariser = define_agent(
    key="summariser",
    name="Summariser",
    description="Summarises long documents.",
    model="haiku",
    parameters={"temperature": 0.2},
    prompt="You summarise documents for {reader}.",
    variables=["reader"],
    settings=Settings,
)

with Client() as client:
    worker = client.register(summariser)
    with worker.run(title="Quarterly report", variables={"reader": "the board"}) as run:
        question = f"Summarise the report in {run.settings.max_words} {run.settings.tone} words."
        # A real worker passes these to OpenAI().chat.completions.create(), and its answer to add_usage().
        print(openai_options(run.config, question))
        run.add_usage({"input_tokens": 4000, "output_tokens": 250})
