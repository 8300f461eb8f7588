#!/bin/bash
# Counts the solutions of one board on a Slurm cluster, one shard for each task of an array:
#
#   sbatch --array=0-15 --cpus-per-task=8 --mem=2G count.sbatch BOARD 16 [FOLDER]
#
# BOARD is a size or a board file. The threads and the memory cap follow what Slurm granted.
# A task goes on from its checkpoint, so any of them may be requeued, cancelled or submitted again
# with the same arguments. The one that finishes last merges the results into FOLDER/total.
# All nodes must share FOLDER. To check a total, count again in another and use `merge --twice`.
#
#   NQUEENS       the program, if it is not `nqueens` on the PATH
#   FIRST_SHARD   added to each task's number, for more shards than one array may have
#   MAX_MEMORY    the count's memory cap, if not four fifths of what Slurm granted
#
#SBATCH --job-name=nqueens
#SBATCH --output=nqueens-%A_%a.log
#SBATCH --open-mode=append
#SBATCH --requeue

set -euo pipefail

if [[ $# -lt 2 || $# -gt 3 || ! ($1 =~ ^[1-9][0-9]*$ || -f $1) || ! $2 =~ ^[1-9][0-9]*$ ||
    -z ${SLURM_ARRAY_TASK_ID:-} || ! ${FIRST_SHARD:-0} =~ ^[0-9]+$ ]]; then
    echo "usage: sbatch --array=0-LAST count.sbatch SIZE|FILE SHARDS [FOLDER]" >&2
    exit 2
fi
board=$1
shards=$2
folder=${3:-nqueens-${board##*/}-$shards}
[[ $folder == /* ]] || folder=./$folder
nqueens=${NQUEENS:-nqueens}
shard=$((10#${FIRST_SHARD:-0} + SLURM_ARRAY_TASK_ID))

threads=${SLURM_CPUS_ON_NODE:-${SLURM_CPUS_PER_TASK:-1}}

# The mebibytes that Slurm granted, or 0 for no limit.
granted() {
    local job per_node=${SLURM_MEM_PER_NODE:-0} by_cpus=$((${SLURM_MEM_PER_CPU:-0} * threads))
    job=$(scontrol show job "${SLURM_ARRAY_JOB_ID:-}_$SLURM_ARRAY_TASK_ID" 2>/dev/null) || true
    if [[ $job =~ MinMemory(Node|CPU)=([0-9.]+[KMGT]?) ]]; then
        per_node=$(numfmt --from=iec --to-unit=1Mi "${BASH_REMATCH[2]}")
        [[ ${BASH_REMATCH[1]} == Node ]] && echo "$per_node" || echo $((per_node * threads))
    else
        # Slurm sets one variable. The other may be left over from a job that submitted this one.
        echo $((by_cpus > 0 && (per_node == 0 || by_cpus < per_node) ? by_cpus : per_node))
    fi
}

mebibytes=$(granted)
if ((mebibytes == 0)); then
    # Slurm sets no limit, as after --mem=0. Other jobs may run here, so take these CPUs' share.
    kibibytes=$(grep -Po '^MemTotal: *\K[0-9]+' /proc/meminfo)
    cpus=$(nproc --all)
    mebibytes=$((kibibytes * (threads < cpus ? threads : cpus) / cpus / 1024))
fi
settings=(--threads "$threads" --max-memory "${MAX_MEMORY:-$((mebibytes * 4 / 5))MiB}")

# The names of the folder's files that are a shard's number and this extension.
shard_files() {
    find "$folder/" -maxdepth 1 -regextype egrep -regex ".*/(0|[1-9][0-9]*)\.$1" -printf '%f\n' |
        awk -F . -v shards="$shards" '$1 < shards + 0'
}

# A member of the JSON in $record.
member() {
    grep -Po "\"$1\": *\"?\K[^\",}]+" <<<"$record" || true
}

# Ends the task unless $record is of this job, with the board as its file now stands.
check_record() {
    local rows size
    rows=$("$nqueens" show --format grid -- "$board")
    size=$(wc -l <<<"$rows")
    [[ $rows == *[Q#]* ]] || rows=
    if [[ $(member size) != "$size" || $(member board) != "${rows//$'\n'//}" ||
        $(member shard) != */"$shards" ]]; then
        echo "error: $1 is not of this job, but of another board or number of shards, or no" \
            "shard at all: name another folder" >&2
        exit 2
    fi
}

mkdir -p "$folder"
# The total may be that of a board file before an edit. A task that finds all shards makes it anew.
rm -f "$folder/total"
sample=$(shard_files '(checkpoint|json)' | sed -n 1p)
for name in $sample "$shard.json"; do
    [[ -e $folder/$name ]] || continue
    record=$(<"$folder/$name")
    check_record "$folder/$name"
    scheme=$(member scheme)
done
# Shards add up only within one scheme, and an upgrade may have changed the default.
[[ -z ${scheme:-} ]] || settings+=(--scheme "$scheme")
echo "counting shard $shard with ${settings[*]}"

# Output gets its real name only once it is whole.
draft=$folder/.draft-$SLURM_JOB_ID
trap 'rm -f "$draft"' EXIT

"$nqueens" count --shard "$shard/$shards" --json "${settings[@]}" \
    --checkpoint "$folder/$shard.checkpoint" -- "$board" >"$draft" &
count=$!
# Slurm kills what is left once this script ends, so wait while the count saves its checkpoint.
trap 'kill -TERM "$count" 2>/dev/null || true; wait "$count" || true; exit 143' TERM INT
wait "$count"
trap - TERM INT
sync "$draft"
mv "$draft" "$folder/$shard.json"

finished=$(shard_files json | wc -l)
echo "shard $shard is finished: that makes $finished of $shards"
if ((finished == shards)); then
    record=$(<"$folder/$shard.json")
    check_record "$folder/$shard.json"
    shard_files json | (cd "$folder" && xargs cat) | "$nqueens" merge - >"$draft"
    echo "board $board has $(<"$draft") solutions"
    mv "$draft" "$folder/total"
fi
