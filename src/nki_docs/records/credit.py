"""The credit that the licence of AWS's documentation asks for, wherever its text or its facts are shown."""

from nki_docs.records.stored import OFFICIAL_REPOSITORY

OFFICIAL_CREDIT = (
    f"the [AWS Neuron documentation]({OFFICIAL_REPOSITORY}), Copyright 2019 Amazon.com, Inc. or its affiliates, "
    "under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)"
)
