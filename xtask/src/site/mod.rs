pub mod system;

#[derive(clap::Args)]
pub struct ServeArgs {}

pub fn serve(_: ServeArgs) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}

#[derive(clap::Args)]
pub struct DistArgs {}

pub fn dist(_: DistArgs) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
