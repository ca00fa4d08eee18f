import * as containers from "../data/containers.js";
import { EmbeddedCollection, EmbeddedDataField, ForeignDocumentField } from "../data/document-fields.js";
import * as scalars from "../data/field.js";
import { DataModel, TypeDataModel } from "../data/model.js";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../data/operators.js";
import { DiceTerm, Die, FateDie } from "../dice/dice.js";
import { Roll } from "../dice/roll.js";
import * as terms from "../dice/terms.js";
import { ActiveEffect } from "../documents/active-effect.js";
import { Actor, Item } from "../documents/actor.js";
import { ChatMessage, profileChatMessage } from "../documents/chat-message.js";
import { CompendiumCollection, WorldCollection } from "../documents/collections.js";
import { Combat } from "../documents/combat.js";
import { Combatant } from "../documents/combatant.js";
import * as content from "../documents/content.js";
import { Document } from "../documents/document.js";
import { PrototypeToken, Scene, TokenDocument } from "../documents/token.js";
import { Setting, User } from "../documents/user.js";
import { Collection } from "./collection.js";
import { makeConfig, makeConst } from "./config.js";
import { env, retire, strict } from "./env.js";
import { Hooks } from "./hooks.js";
import { Localization } from "./i18n.js";
import { extendPrimitives, makeUtils } from "./utils.js";
import { fromUuid, fromUuidSync } from "./uuid.js";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  Scene,
  Setting,
  TokenDocument,
  User,
  ...content,
};

const OLD_GLOBALS = `Actors Items Die DiceTerm FateDie NumericTerm OperatorTerm PoolTerm RollTerm CompendiumCollection
  SortingHelpers mergeObject duplicate deepClone expandObject flattenObject getProperty setProperty randomID
  isNewerVersion saveDataToFile readTextFromFile`;

function makeFoundry(CONST) {
  const { asObject: _asObject, ...containerFields } = containers;
  const { DataModelValidationError, ...scalarFields } = scalars;
  const fields = { ...scalarFields, ...containerFields, EmbeddedDataField, ForeignDocumentField };
  const operators = env.core >= 14 && {
    operators: strict("foundry.data.operators", { DataFieldOperator, ForcedDeletion, ForcedReplacement }),
  };
  const data = {
    fields: strict("foundry.data.fields", fields),
    validation: { DataModelValidationError },
    PrototypeToken,
    ...operators,
  };
  const collections = strict("foundry.documents.collections", { CompendiumCollection, WorldCollection });
  return strict("foundry", {
    CONST,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document, EmbeddedCollection }),
    data: strict("foundry.data", data, ["operators"]),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { ...terms, DiceTerm, Die, FateDie }) }),
    documents: strict("foundry.documents", { ...DOCUMENTS, collections }, env.core < 14 ? ["modifyBatch"] : []),
    helpers: strict("foundry.helpers", { Hooks, Localization }),
    utils: makeUtils(),
  });
}

export function installGlobals() {
  extendPrimitives();
  profileChatMessage();
  const CONST = makeConst();
  const canvas = {
    ready: false,
    initialized: false,
    scene: null,
    tokens: env.noCanvas ? undefined : { controlled: [] },
  };
  Object.assign(globalThis, DOCUMENTS, {
    CONST,
    CONFIG: makeConfig(Object.values(DOCUMENTS)),
    foundry: makeFoundry(CONST),
    canvas: strict("canvas", canvas),
    ui: {},
    Collection,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (type) => CONFIG[type].documentClass,
  });
  if (env.core >= 14)
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: (value) => ForcedReplacement.create(value) });
  for (const name of OLD_GLOBALS.split(/\s+/)) retire(globalThis, name, "use it from the foundry namespace");
}
