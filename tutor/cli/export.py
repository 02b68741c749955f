from pathlib import Path

import click

from tutor.cli.common import counted, open_study, progress, say, study_option


@click.command("export")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@study_option
@click.option(
    "--format",
    "layout",
    type=click.Choice(["csv", "datashop"], case_sensitive=False),
    default="csv",
    help="datashop adds transactions.txt to the CSV files.",
)
@click.option("--public", is_flag=True, help="Make it safe to publish: new ids, and no typed text or dates.")
def command(folder: Path, study_path: Path, layout: str, public: bool) -> None:
    """Write the study's tables to a folder, from one snapshot."""
    from tutor.export.folder import export

    with open_study(study_path) as study, progress("Exporting") as advance:
        counts = export(study, folder, layout == "datashop", advance, public)
    for name, rows in counts.items():
        say(f"{folder / name}: {counted(rows, 'row')}")
