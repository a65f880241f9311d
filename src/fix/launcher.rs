//! Whether a launcher started us as one rank of many.

/// Each launcher's variables: the rank in the job, the number of ranks, and the rank on the node.
/// Slurm's is the step's number, since a batch script has `SLURM_NTASKS` without being a task.
const LAUNCHERS: [[&str; 3]; 6] = [
    ["RANK", "WORLD_SIZE", "LOCAL_RANK"],
    ["SLURM_PROCID", "SLURM_STEP_NUM_TASKS", "SLURM_LOCALID"],
    [
        "OMPI_COMM_WORLD_RANK",
        "OMPI_COMM_WORLD_SIZE",
        "OMPI_COMM_WORLD_LOCAL_RANK",
    ],
    ["PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"],
    ["PALS_RANKID", "PALS_LOCAL_SIZE", "PALS_LOCAL_RANKID"],
    ["FLUX_TASK_RANK", "FLUX_JOB_SIZE", "FLUX_TASK_LOCAL_ID"],
];

fn number(name: &str) -> Option<i64> {
    std::env::var(name).ok()?.trim().parse().ok()
}

pub fn is_first_on_node() -> bool {
    LAUNCHERS.iter().all(|[.., local]| number(local) <= Some(0))
}

/// Why nothing may be rerun or installed from here, when other ranks share our job.
pub fn inside_a_job() -> Option<String> {
    let telling = LAUNCHERS.iter().find_map(|[rank, size, local]| {
        let ranks = [rank, local].map(|name| number(name));
        let ranked = ranks.iter().any(|rank| *rank >= Some(0));
        match ranks {
            [Some(1..), _] => Some(rank),
            [_, Some(1..)] => Some(local),
            _ => (ranked && number(size) > Some(1)).then_some(size),
        }
    })?;
    Some(format!(
        "this is one rank of a job ({telling}={})",
        number(telling)?
    ))
}
