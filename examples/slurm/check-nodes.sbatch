#!/bin/bash
# Checks every node of an allocation, then names the odd ones. Submit it from a shared folder:
#   sbatch --nodes 16 --gpus-per-node 8 check-nodes.sbatch [quick|full]
#SBATCH --job-name=check-nodes
#SBATCH --ntasks-per-node=1
#SBATCH --exclusive
#SBATCH --time=35
set -u

nodes=nodes-$SLURM_JOB_ID
mkdir -p "$nodes"

# A node that fails still leaves its snapshot, and must not stop the others.
srun --kill-on-bad-exit=0 --wait=0 --output="$nodes/%N.txt" \
    rocdoctor check --level "${1:-full}" --save-dir "$nodes"
status=$?
grep -HE '^(fail|error|Could not check)' "$nodes"/*.txt

rocdoctor compare "$nodes" --fail-on error || status=$?
exit "$status"
