#!/bin/bash
# Runs a sweep on two machines with four GPUs each: sbatch sweep.slurm plan.json
# If the job reaches its time limit, submit it again and it goes on from where it stopped.
#SBATCH --job-name=tricot-sweep
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=4
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=4
#SBATCH --time=01:00:00
#SBATCH --requeue
set -euo pipefail

# Load Open MPI here if the cluster needs it, for example with `module load openmpi`.
srun --mpi=pmix --kill-on-bad-exit --cpus-per-task="$SLURM_CPUS_PER_TASK" \
    tricot sweep "${1:-plan.json}" --threads "$SLURM_CPUS_PER_TASK"
