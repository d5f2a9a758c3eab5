website:
  sidebar:
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Data
        contents:
          - 00_basics.ipynb
          - 01_sample.ipynb
          - 02_labels.ipynb
          - 03_cleaning.ipynb
          - 04_corpora.ipynb
          - 05_overlap.ipynb
          - 06_tables.ipynb
          - 07_delimited.ipynb
          - 08_reading.ipynb
          - 09_writing.ipynb
          - 10_datasets.ipynb
          - 11_vector_files.ipynb
          - 12_languages.ipynb
          - 13_copies.ipynb
      - section: Measuring
        contents:
          - 15_metrics.ipynb
          - 16_plots.ipynb
          - 17_records.ipynb
          - 18_thresholds.ipynb
          - 19_explaining.ipynb
      - section: Detectors
        contents:
          - 20_saving.ipynb
          - 21_detector.ipynb
          - 22_calibration.ipynb
          - 23_hashing.ipynb
          - 24_ngram.ipynb
          - 25_api.ipynb
          - 26_runs.ipynb
          - 27_experiments.ipynb
      - section: Transformers
        contents:
          - 30_batching.ipynb
          - 31_devices.ipynb
          - 32_layers.ipynb
          - 33_encoder.ipynb
          - 34_int8.ipynb
          - 35_scoring.ipynb
          - 36_embeddings.ipynb
          - 37_adapters.ipynb
      - section: Training
        contents:
          - 40_loop.ipynb
          - 41_checkpoints.ipynb
          - 42_supervised.ipynb
          - 43_network.ipynb
          - 44_finetune.ipynb
      - section: The sarcasm study
        contents:
          - 45_contexts.ipynb
          - 46_heads.ipynb
          - 47_word2vec.ipynb
          - 48_adapting.ipynb
          - 49_frozen.ipynb
          - 50_triplets.ipynb
          - 51_simclr.ipynb
          - 52_fusion.ipynb
          - 53_flow.ipynb
          - 54_bias.ipynb
          - 55_influence.ipynb
          - 56_study_table.ipynb
          - 57_reproduce_sarcasm.ipynb
          - 58_sarcasm_results.ipynb
          - 59_sarcasm_bias.ipynb
      - section: The RoMa humor system
        contents:
          - 60_beto.ipynb
          - 61_prototypes.ipynb
          - 62_graph.ipynb
          - 63_environment.ipynb
          - 64_batched_game.ipynb
          - 65_agents.ipynb
          - 66_dqn.ipynb
          - 67_curiosity.ipynb
          - 68_selectors.ipynb
          - 69_proof.ipynb
          - 70_siamese.ipynb
          - 71_sianet.ipynb
          - 72_humor_trials.ipynb
          - 73_reproduce_humor.ipynb
          - 74_humor_results.ipynb
          - 75_humor_questions.ipynb
      - section: The best detector
        contents:
          - 76_ensemble.ipynb
          - 77_parts.ipynb
          - 78_ready.ipynb
          - 79_transfer.ipynb
          - 80_cards.ipynb
          - 81_results.ipynb
          - 82_faithfulness.ipynb
          - 83_giveaways.ipynb
          - 84_audit.ipynb
      - section: Speed
        contents:
          - 85_predicting.ipynb
          - 86_cluster.ipynb
          - 87_peers.ipynb
          - 88_timing.ipynb
          - 89_benchmark.ipynb
          - 90_speed.ipynb
      - section: The command line
        contents:
          - 91_commands.ipynb
          - 92_cli.ipynb
      - section: Walkthroughs
        contents:
          - 93_walk_score.ipynb
          - 94_walk_train.ipynb
          - 95_walk_extend.ipynb
      - section: Reference
        contents:
          - 96_course.ipynb
          - 97_reference.ipynb
      - section: Checks
        contents: checks/*.ipynb
