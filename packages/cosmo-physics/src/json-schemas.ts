// Used by the build alone, which writes these beside the code.
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import * as schemas from './input/schemas';

function part(schema: v.GenericSchema): object {
  return { ...toJsonSchema(schema), $schema: undefined };
}

function hasRule(name: string, value: object): object {
  return {
    required: ['rules'],
    properties: { rules: { type: 'object', required: [name], properties: { [name]: value } } },
  };
}

/** The JSON Schemas of a level and of a game. */
export function jsonSchemas(): Record<'level' | 'game', object> {
  const { mapName, cosmo, ...rest } = schemas.settingsSchema.entries;
  const anyCosmo = v.omit(schemas.tabledCosmoSchema, ['phase']);
  const cosmoFitsMotion = {
    if: hasRule('motion', { type: 'array' }),
    then: { properties: { cosmo: part(schemas.tabledCosmoSchema) } },
    else: { properties: { cosmo: part(cosmo) } },
  };
  const individualPipes = {
    if: hasRule('pipes', { const: 'individual' }),
    then: { properties: { pipes: part(v.array(schemas.individualPipeSchema)) } },
  };
  const endless = schemas.endlessSchemaOf((value) => v.union(Object.values(schemas.choiceForms(value))));
  const spacedOrTimed = {
    type: 'object',
    oneOf: ['spacing', 'every'].map((name) => ({
      required: [name],
      properties: { [name]: { not: { type: 'null' } } },
    })),
  };
  return {
    level: {
      title: 'Cosmo level',
      ...toJsonSchema(v.object({ mapName, cosmo: anyCosmo, pipes: schemas.pipesSchema, ...rest })),
      allOf: [cosmoFitsMotion, individualPipes],
    },
    game: {
      title: 'Cosmo game',
      ...toJsonSchema(v.object({ mapName, cosmo: anyCosmo, ...rest, endless })),
      allOf: [cosmoFitsMotion, { properties: { endless: spacedOrTimed } }],
    },
  };
}
