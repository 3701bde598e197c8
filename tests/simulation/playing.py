def players_nets(job, players=400, rounds=10_000):
    """In units, round by round, from other shoes than the job's own trips are cut from."""
    places, nets = job.another_run(9).rounds_in_order(players * rounds)
    return (job.units[places] * nets).reshape(players, rounds)
