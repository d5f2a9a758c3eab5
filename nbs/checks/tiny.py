"""Tiny encoders with random weights, in the classes and with the limits of the real ones."""

import string

import torch
from transformers import AutoConfig, AutoModel, BertTokenizer, BertweetTokenizer

LETTERS = string.ascii_letters + string.punctuation + "áéíóú"


def wordpiece(words):
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words.split(), *LETTERS, *(f"##{a}" for a in LETTERS)]
    return BertTokenizer({token: number for number, token in enumerate(tokens)}, do_lower_case=False)


def tiny(folder, family, tokenizer, **settings):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    sizes |= {"vocab_size": len(tokenizer), "pad_token_id": tokenizer.pad_token_id}
    AutoModel.from_config(AutoConfig.for_model(family, **sizes | settings)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def tiny_bertweet(folder):
    folder.mkdir(parents=True)
    tokens, merges = ["oh", *LETTERS, *(f"{letter}@@" for letter in LETTERS)], "o h</w> 1\n"
    (folder / "vocab.txt").write_text("".join(f"{token} 1\n" for token in tokens), encoding="utf-8")
    (folder / "bpe.codes").write_text(merges)
    tokenizer = BertweetTokenizer(str(folder / "vocab.txt"), str(folder / "bpe.codes"))
    tiny(folder, "roberta", tokenizer, max_position_embeddings=130, type_vocab_size=1)
    (folder / "bpe.codes").write_text(merges)  # as it is published
    return folder
