//! `rocdoctor memory`.

use std::path::PathBuf;

use clap::value_parser;

use super::gate::Gate;
use super::values::positive;
use super::{App, Exit};
use crate::error::{Error, Result};
use crate::facts::chips;
use crate::facts::text::closest;
use crate::facts::units::{format_count, parse_bytes, parse_count};
use crate::memory::{Config, Estimate, Job};
use crate::{probe, render};

/// Predict whether a DeepSpeed ZeRO job fits in GPU memory, and what would
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rocdoctor memory --params 7B --world-size 8 --stage 2 --gpu mi250x
  rocdoctor memory --params 70B --world-size 16 --ds-config ds_config.json --vram 192GiB

A flag overrides the configuration. Without --gpu or --vram, this machine's GPU is used.")]
pub struct Args {
    /// The model's parameters, such as 7B, 125M or 6.74e9
    #[arg(long, value_name = "N", value_parser = positive(parse_count))]
    params: u64,
    /// The number of ranks, one a GPU
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    world_size: u32,
    /// The ZeRO stage, 0 to 3
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=3))]
    stage: Option<u8>,
    /// The GPU's product name, such as mi300x
    #[arg(long, value_name = "NAME", conflicts_with = "vram")]
    gpu: Option<String>,
    /// The memory of one GPU, such as 64GiB
    #[arg(long, value_name = "SIZE", value_parser = positive(parse_bytes))]
    vram: Option<u64>,
    /// Take the stage, precision, offload and buckets from this file
    #[arg(long, value_name = "FILE")]
    ds_config: Option<PathBuf>,
    /// Keep the optimizer's states in host memory
    #[arg(long, visible_alias = "offload")]
    offload_optimizer: bool,
    /// Keep the weights in host memory (stage 3)
    #[arg(long)]
    offload_params: bool,
    /// Elements in a gradient bucket [default: 5e8]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    reduce_bucket_size: Option<u64>,
    /// Parameters of the largest layer (stage 3) [default: estimated]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    largest_layer: Option<u64>,
    /// Ranks that share one host's memory
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u32).range(1..))]
    gpus_per_node: u32,
    #[command(flatten)]
    gate: Gate,
}

pub fn run(args: Args, app: &App) -> Result<Exit> {
    let mut notes = Vec::new();
    let job = args.job(&mut notes)?;
    let (gpu, vram) = match (&args.gpu, args.vram) {
        (Some(name), _) => named_gpu(name, &mut notes)?,
        (None, Some(bytes)) if bytes < 1 << 20 => {
            let message = format!("--vram {bytes} is in bytes; give a unit, as in {bytes}GiB");
            return Err(Error::input(message));
        }
        (None, Some(bytes)) => (None, bytes),
        (None, None) => local_gpu()?,
    };
    let estimate = Estimate::new(job, gpu, vram, notes);
    let findings = app.catalog()?.judge(&estimate.facts());
    app.emit(&findings, &estimate, || render::memory::text(&estimate))?;
    Ok(args.gate.exit(&findings))
}

impl Args {
    fn job(&self, notes: &mut Vec<String>) -> Result<Job> {
        let config = self.ds_config.as_deref().map(Config::load).transpose()?;
        let configured_stage = config.as_ref().map(Config::stage).transpose()?.flatten();
        let stage = self.stage.or(configured_stage).ok_or_else(|| {
            Error::input("give the ZeRO stage with --stage, or a --ds-config that names it")
        })?;
        if self.offload_optimizer && stage == 0 {
            return Err(Error::input("--offload-optimizer needs stage 1, 2 or 3"));
        }
        if self.offload_params && stage != 3 {
            return Err(Error::input("--offload-params needs stage 3"));
        }
        let mut job = Job::new(self.params, self.world_size, stage);
        if let Some(config) = config {
            notes.extend(config.apply(&mut job)?);
        }
        job.gpus_per_node = self.gpus_per_node;
        job.offload_optimizer |= self.offload_optimizer;
        job.offload_params |= self.offload_params;
        job.reduce_bucket_size = self.reduce_bucket_size.unwrap_or(job.reduce_bucket_size);
        job.largest_layer = self.largest_layer.unwrap_or(job.largest_layer);
        if job.largest_layer > job.params {
            return Err(Error::input("--largest-layer is more than --params"));
        }
        if stage == 3 && self.largest_layer.is_none() {
            let guess = format_count(job.largest_layer);
            notes.push(format!(
                "The largest layer is taken to have {guess} parameters; --largest-layer sets it."
            ));
        }
        Ok(job)
    }
}

fn named_gpu(name: &str, notes: &mut Vec<String>) -> Result<(Option<String>, u64)> {
    let Some((_, product)) = chips::by_product_name(name) else {
        return Err(unknown_gpu(name));
    };
    let name = &product.name;
    let vram = product.vram_bytes().ok_or_else(|| {
        Error::input(format!("the {name} has no one size of memory; give --vram"))
    })?;
    if let Some(gpus) = product.gpus_per_card {
        notes.push(format!(
            "One {name} is {gpus} GPUs, and takes {gpus} ranks."
        ));
    }
    Ok((Some(name.clone()), vram))
}

fn unknown_gpu(name: &str) -> Error {
    let lower = name.to_ascii_lowercase();
    let aliases = |product: &'static chips::Product| product.aliases.iter().map(String::as_str);
    let of_chip =
        chips::by_gfx(&lower).map(|chip| chip.products.iter().filter_map(|p| aliases(p).next()));
    let guesses: Vec<&str> = match of_chip {
        Some(names) => names.collect(),
        None => closest(&lower, chips::products().flat_map(|(_, p)| aliases(p)))
            .into_iter()
            .collect(),
    };
    Error::input(match guesses.as_slice() {
        [] => format!("unknown GPU `{name}`; give a product such as mi300x, or --vram"),
        _ => format!(
            "`{name}` names no one product; did you mean {}?",
            guesses.join(" or ")
        ),
    })
}

/// The smallest of the GPUs that a job would use.
fn local_gpu() -> Result<(Option<String>, u64)> {
    let snapshot = probe::this_machine(None)?;
    let gpus = snapshot.job_gpus().into_iter();
    gpus.filter_map(|gpu| Some((gpu.name.clone(), gpu.vram_bytes.filter(|bytes| *bytes > 0)?)))
        .min_by_key(|(_, vram)| *vram)
        .ok_or_else(|| Error::input("this machine shows no AMD GPU; give --gpu or --vram"))
}
